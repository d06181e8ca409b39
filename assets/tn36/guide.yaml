# A lesson's moving picture is its example, played by its moves. [x, y] is a click.
basics:
  title: Programs
  line: Set the switches, then run them as a program.
  text: >-
    Bring the block into the outline. Each column of switches is one instruction, and the round button runs
    them from left to right. The top switch alone moves the block left, the second alone moves it right, and
    both together move it down. A run that misses puts the block back and leaves the switches as they are.
    Every click, even on nothing, shortens the blue bar; when that is gone, the attempt is over.
  example:
    map: ".........\n.........\n.........\n.........\n.........\n.........\n.........\n.........\n"
    block: {at: [2, 2]}
    target: {at: [5, 4]}
    columns: 5
    switches: 2
    preset: [right, right, right, down, down]
  moves: [[36, 55]]
  frame: 5
demos:
  title: Demos
  line: The tabs play demos. Copy their switches.
  text: >-
    Click a tab at the bottom left to watch its program run on the gray board. Its switches show how to
    write that instruction on your own panel: up, for one, is the top switch with the bottom one. A demo costs
    one click. Most settings of a column do nothing, and a few that no demo shows do something useful.
  example:
    map: &floor ".......\n.......\n.......\n.......\n.......\n.......\n.......\n"
    block: {at: [3, 5]}
    target: {at: [3, 2]}
    columns: 3
    demos: [{program: [left, left, left], at: [5, 3]}, {program: [up, up, up], at: [3, 5]}]
  moves: [[21, 58]]
  frame: 3
walls:
  title: Walls
  line: Walls stop the block, but not the program.
  text: >-
    An instruction that would put the block on a wall is skipped, and the run goes on with the next column.
    The board's edges stop nothing: the block can leave and come back.
  example:
    map: ".......\n...#...\n...#...\n...#...\n.......\n.......\n.......\n"
    block: {at: [1, 2]}
    target: {at: [3, 4]}
    preset: [right, right, down, down, right]
  moves: [[36, 58]]
  frame: 6
size:
  title: Size
  line: The block can grow and shrink.
  text: >-
    The block has to match the outline's size too. The fourth switch alone makes it a size larger, and with
    the top switch a size smaller. It grows to the right and down, and only where no wall is in the way.
  example:
    map: *floor
    block: {at: [1, 1]}
    target: {at: [2, 2], size: 3}
    columns: 4
    preset: [right, down, grow, grow]
  moves: [[36, 58]]
  frame: 4
turns:
  title: Turns
  line: The notch has to face the right way.
  text: >-
    The block's notch must meet the bump in the outline. The first and third switches together turn it a
    quarter clockwise.
  example:
    map: *floor
    block: {at: [1, 2], size: 2}
    target: {at: [4, 2], size: 2, notch: left}
    columns: 4
    preset: [right, right, right, turn right]
  moves: [[36, 58]]
  frame: 4
colours:
  title: Colours
  line: The colour has to match as well.
  text: All six switches of a column together paint the block purple. Other settings give other colours.
  example:
    map: *floor
    block: {at: [1, 2], size: 2}
    target: {at: [4, 2], size: 2, colour: purple}
    columns: 4
    preset: [right, right, right, purple]
  moves: [[36, 58]]
  frame: 4
saves:
  title: Save squares
  line: Stop on a chequered square to start from there.
  text: >-
    When a run ends with the smallest block on a chequered square, later runs start there, with the facing and
    colour that it then had. Passing over one saves nothing. Restarting the level goes back to the first start.
  example:
    map: ".......\n....S..\n.......\n.......\n.......\n.......\n.......\n"
    block: {at: [1, 1]}
    target: {at: [4, 4]}
    columns: 3
    preset: [right, right, right]
  moves: [[36, 58]]
beams:
  title: Beams
  line: Emitters fire after the third instruction.
  text: >-
    An emitter breaks a block that touches it. After the third instruction it also fires a beam three squares
    long, which stays for the rest of the run. A broken block does nothing more, so cross early or keep clear.
  example:
    map: ".......\n.......\n.......\n.......\n>......\n.......\n.......\n"
    block: {at: [2, 0]}
    target: {at: [2, 6]}
    preset: [down, down, down, down, down, down]
  moves: [[36, 58]]
  frame: 4
