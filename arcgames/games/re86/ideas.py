"""The ideas that generated re86 levels are built on. In each, what one piece may do depends on another.

An idea is a function that adds pieces to a sketch and returns its hint. It says where they end and in which
colour; `lay_out` adds the pads and the wall that this takes. An idea need not always work out: `need` gives up the
sketch, and `generate` drops a level whose shortest solution goes another way. To add one, name it in a plan below.
"""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from msgspec.structs import replace

from arcgames.engine import palette
from arcgames.engine.actions import SIDE
from arcgames.engine.canvas import Point
from arcgames.engine.workshop import need
from arcgames.games.re86.rules import STRIDE
from arcgames.games.re86.shapes import CROSS, DIAMOND, LINE, OPEN_X, SQUARE, Form, Outline, X
from arcgames.games.re86.sketch import Role, Sketch, apart, deformed, fits, plain, spots, tips

Idea = Callable[[Sketch], str]


def shared_dots(sketch: Sketch) -> str:
    """Two figures of one colour are tangled, so the dots have to be sorted out."""
    other = sketch.partner()
    need(sum(role.colour == other.colour for role in sketch.roles) == 1)  # three tangled figures are only noise
    sketch.add(sketch.place_across(sketch.new_form((CROSS, X, DIAMOND, SQUARE, LINE)), other), other.colour)
    return f"The {_colour(other)} dots are two figures, tangled together."


def wrong_way_round(sketch: Sketch) -> str:
    """A piece fits its dots in two ways, and the nearer one hides a dot of the piece below."""
    form = sketch.new_form()
    upper = _dodger(sketch, form, form, dots=2)
    return f"The {form.shape} fits the {_colour(upper)} dots in two ways, and one of them hides a dot."


def blind_spot(sketch: Sketch) -> str:
    """The last piece to move ends with its marker on another piece's dot."""
    lower = sketch.partner()
    end = sketch.place(sketch.new_form((SQUARE, DIAMOND)), lambda end: end.middle in lower.dots)
    sketch.add(end, sketch.new_colour())
    return "The white marker hides a dot too, so mind which piece is left with it."


def false_friend(sketch: Sketch) -> str:
    """The nearest dots suit a piece that is the only one to fit the others."""
    needed, _ = _stand_in(sketch)
    return f"Two pieces fit one group of {_colour(needed)} dots. Only one fits the other."


def changing_the_guard(sketch: Sketch) -> str:
    """A piece starts on dots of its colour, and has to leave them to another."""
    needed, _ = _stand_in(sketch)
    needed.start = needed.lure
    return f"The {needed.form.shape} looks finished, but it is needed elsewhere."


def keyhole(sketch: Sketch) -> str:
    """Two Xs look alike, but only the open one lets the dot under its middle show."""
    lower, colour = sketch.partner(), sketch.new_colour()
    form = plain(OPEN_X, sketch.pick((13, 19)))
    opened = sketch.add(sketch.place(form, lambda end: end.middle in lower.dots), colour)
    whole = sketch.add(sketch.place(plain(X, form.w)), colour)
    whole.lure = opened.end
    return "The two Xs are not quite the same. One lets a dot show through."


def who_is_on_top(sketch: Sketch) -> str:
    """Twins could each take either colour, but a dot where they cross belongs to the upper one."""
    form = sketch.new_form((SQUARE, CROSS))
    first = sketch.place(form)
    lower = sketch.add(first, sketch.new_colour(), tips(first))

    def crossings(end: Outline) -> list[Point]:
        dots = lower.dots + tips(end)
        return [spot for spot in spots(end) & spots(lower.end) if all(apart(spot, dot) for dot in dots)]

    second = sketch.place(form, crossings)
    upper = sketch.add(second, sketch.new_colour(), tips(second))
    sketch.add_dot(upper, crossings(upper.end))
    lower.first_colour = upper.first_colour = sketch.new_colour()
    upper.lure = lower.end
    return "Where the twins cross, only the upper one shows. That settles which gets which colour."


def trading_colours(sketch: Sketch) -> str:
    """Each of two pieces starts in the colour that the other needs."""
    one = sketch.add(sketch.place(sketch.new_form()), sketch.new_colour())
    other = sketch.add(sketch.place_across(sketch.new_form(), one), sketch.new_colour())
    need(not fits(one.form, other.dots) and not fits(other.form, one.dots))
    one.first_colour, other.first_colour = other.colour, one.colour
    return "Go by shape, not by colour: two pieces have to trade."


def hand_me_down(sketch: Sketch) -> str:
    """A piece fits the dots of its own colour, but must give both them and the colour to another."""
    needed, stand_in = _stand_in(sketch)
    needed.colour, stand_in.first_colour = sketch.new_colour(), sketch.new_colour()
    return f"Only one piece fits the {_colour(needed)} dots, so another has to take over its colour."


def fresh_coat(sketch: Sketch) -> str:
    """A piece starts on its dots in another's colour, so it has to leave them and come back."""
    other = sketch.partner()
    role = sketch.add(sketch.place(sketch.new_form()), sketch.new_colour())
    role.first_colour, role.start = other.colour, role.end
    return f"The {role.form.shape} is in the right place, but that is not enough."


def keep_dry(sketch: Sketch) -> str:
    """The pad that one piece needs lies between another and its dots, and no pad gives that one's colour back."""
    hazard = sketch.hazard()
    role = sketch.add(sketch.place(plain(sketch.pick((CROSS, X, DIAMOND)), 13)), sketch.new_colour())
    (x, y), (dx, dy) = role.end.middle, sketch.pick(((0, 1), (0, -1), (1, 0), (-1, 0)))
    far = 4 * STRIDE
    sketch.add_pad(hazard, [(x + far * dx, y + far * dy)])
    role.start, role.goes_round = replace(role.end, x=role.end.x + 2 * far * dx, y=role.end.y + 2 * far * dy), True
    need(role.start in sketch.places(role.form))
    return f"No pad gives {_colour(role)}, so the piece that has it must not lose it."


def wet_floor(sketch: Sketch) -> str:
    """A piece fits its dots in two ways, and the nearer one lies on the pad that another piece needs."""
    hazard, form = sketch.hazard(), sketch.new_form()
    lure = sketch.place(form)
    end, dots = sketch.look_alike(form, lure, 2, lambda _, dots: len(fits(form, dots)) == 2)
    role = sketch.add(end, sketch.new_colour(), dots)
    role.lure = lure
    sketch.add_pad(hazard, spots(lure))
    return f"The {form.shape} fits the {_colour(role)} dots in two ways, and only one is dry."


def flicker(sketch: Sketch) -> str:
    """A piece ends on two pads, so it has to arrive in the wrong colour."""
    hazard = sketch.hazard()
    role = sketch.add(sketch.place(plain(sketch.pick((SQUARE, DIAMOND)), 19)), sketch.new_colour())
    role.first_colour = hazard
    for colour in hazard, role.colour:
        sketch.add_pad(colour, spots(role.end), under=role)
    return f"Watch the {role.form.shape}'s colour at each of its last few steps."


def swallow(sketch: Sketch) -> str:
    """A square ends round a wrong pad, so it takes that in first and fetches its colour afterwards."""
    hazard = sketch.hazard()
    role = sketch.add(sketch.place(plain(SQUARE, 19)), sketch.new_colour())
    role.first_colour, (x, y) = hazard, role.end.middle
    sketch.add_pad(hazard, [(x, y)])
    far = role.form.w // 2 + STRIDE
    sketch.add_pad(role.colour, [(x + far, y), (x - far, y), (x, y + far), (x, y - far)])
    return "The square cannot get round that pad dry. When should it fetch its colour?"


def overhang(sketch: Sketch) -> str:
    """Three dots by the edge, in another piece's colour, are a small part of a large piece."""
    other, form = sketch.partner(), plain(sketch.pick((SQUARE, DIAMOND, X)), 19)
    whole = set(sketch.places(form))
    end = sketch.pick([end for end in sketch.places(form, overhang=3 * STRIDE) if end not in whole])
    need(min(end.x, end.y) < 0 or max(end.x, end.y) + form.w > SIDE)
    role = sketch.add(end, other.colour, [])
    for _ in range(3):
        sketch.add_dot(role, spots(end) - spots(other.end) - {end.middle})
    need(fits(form, role.dots) == [end])
    return "Only the middle of a piece has to stay on the board."


def cornered(sketch: Sketch) -> str:
    """Three dots look like part of a square, but there is only a cross to bend."""
    other, form = sketch.partner(), plain(CROSS, 13)
    end = sketch.place_across(replace(form, column=sketch.pick((0, 12)), row=sketch.pick((0, 12))), other)
    sketch.add(end, sketch.new_colour()).form = form
    return "How far can a cross be bent?"


def who_bends(sketch: Sketch) -> str:
    """The large cross fits the small one's dots as it is, but only it can be bent to fit the rest."""
    large, colour = plain(CROSS, 19), sketch.new_colour()
    bent = sketch.add(sketch.place(deformed(sketch.random, large)), colour)
    small = sketch.add(sketch.place(plain(CROSS, 13)), colour)
    bent.form, bent.lure = large, sketch.pick(fits(large, small.dots))
    return "Bending moves a cross's lines but makes them no longer. That settles which one goes to the wall."


def who_is_squashed(sketch: Sketch) -> str:
    """An oblong has a side as long as one square's, but can only be made from the other."""
    size, other_size = sketch.pick(((13, 19), (19, 13)))
    sides = sketch.random.sample((other_size, 2 * size - other_size), 2)
    end = sketch.place(Form(SQUARE, sides[0], sides[1]))
    oblong = sketch.add(end, sketch.new_colour(), tips(end))
    oblong.form = plain(SQUARE, size)
    sketch.add(sketch.place_across(plain(SQUARE, other_size), oblong), oblong.colour)
    return "A squashed square keeps the length of its border. That settles which one goes to the wall."


def breathe_in(sketch: Sketch) -> str:
    """A square fits its dots as it is, but then hides another piece's dot, so it has to be squashed."""
    form = sketch.new_form((SQUARE,))
    upper = _dodger(sketch, form, deformed(sketch.random, form), dots=3)
    return f"The square fits the {_colour(upper)} dots as it is, but a squashed one would hide less."


def elbow_room(sketch: Sketch) -> str:
    """A cross fits its dots as it is, but then one arm hides another piece's dot, so it has to be bent."""
    form = plain(CROSS, 19)
    upper = _dodger(sketch, form, deformed(sketch.random, form), dots=3)
    return f"The cross fits the {_colour(upper)} dots as it is, but one of its arms is in the way."


def _stand_in(sketch: Sketch) -> tuple[Role, Role]:
    """A piece that alone fits its dots, and a second of that colour, whose dots the first would fit too."""
    needed = sketch.add(sketch.place(sketch.new_form()), sketch.new_colour())
    needed.lure = sketch.place(needed.form, lambda lure: not lure.box.meets(needed.end.box))
    form = sketch.new_form()
    need(not fits(form, needed.dots))
    end, dots = sketch.look_alike(form, needed.lure, 3, lambda _, dots: len(fits(form, dots)) <= 2)
    return needed, sketch.add(end, needed.colour, dots)


def _dodger(sketch: Sketch, form: Form, end_form: Form, dots: int) -> Role:
    """A piece on top, whose dots it can also cover in a way that hides a dot of another piece."""
    hidden = sketch.pick(sketch.partner().dots)
    lure = sketch.pick([lure for lure in sketch.places(form) if hidden in spots(lure)])
    taken = sketch.dots

    def other_ways_hide_a_dot(end: Outline, points: list[Point]) -> bool:
        return all(way == end or not spots(way).isdisjoint(taken) for way in fits(form, points))

    end, points = sketch.look_alike(end_form, lure, dots, other_ways_hide_a_dot)
    upper = sketch.add(end, sketch.new_colour(), points)
    upper.form, upper.lure = form, lure
    return upper


def _colour(role: Role) -> str:
    return palette.NAMES[role.colour]


# These start a sketch with two pieces. Each of the others adds to what is there, and leans on it.
FOUNDING = (false_friend, changing_the_guard, who_is_on_top, trading_colours, hand_me_down, who_bends, who_is_squashed)


class Recipe(NamedTuple):
    """What a difficulty is made of. Seeds take the plans in turn, and a plan's first idea is its main one."""

    pieces: int
    shortest: range
    plans: Sequence[tuple[Idea, ...]]


# An idea leads only plans at even places, or only at odd ones. So neighbours differ, whatever their difficulties.
RECIPES = {
    1: Recipe(2, range(10, 25), [
        (shared_dots,), (wrong_way_round,), (blind_spot,),
        (false_friend,), (changing_the_guard,), (overhang,),
    ]),
    2: Recipe(3, range(16, 35), [
        (shared_dots, fresh_coat), (wrong_way_round, changing_the_guard),
        (blind_spot, trading_colours), (false_friend, wet_floor),
        (keyhole,), (overhang, keep_dry),
        (changing_the_guard, keep_dry), (trading_colours, wrong_way_round),
        (fresh_coat, overhang), (false_friend, blind_spot),
    ]),
    3: Recipe(3, range(24, 43), [
        (who_is_on_top, wrong_way_round), (trading_colours, wet_floor),
        (hand_me_down, blind_spot), (flicker, shared_dots),
        (swallow, changing_the_guard), (keep_dry, hand_me_down),
        (fresh_coat, flicker), (wet_floor, who_is_on_top),
        (swallow, overhang), (keep_dry, false_friend),
    ]),
    4: Recipe(3, range(28, 49), [
        (who_bends, wet_floor), (who_is_squashed, fresh_coat),
        (breathe_in, trading_colours), (elbow_room, hand_me_down),
        (cornered, who_is_on_top), (flicker, who_is_squashed),
        (swallow, who_bends), (elbow_room, keep_dry),
        (breathe_in, flicker), (wet_floor, cornered),
    ]),
    5: Recipe(4, range(34, 58), [
        (who_bends, wet_floor, blind_spot), (keep_dry, trading_colours, breathe_in),
        (who_is_on_top, breathe_in, fresh_coat), (elbow_room, keep_dry, shared_dots),
        (cornered, trading_colours, wet_floor), (flicker, who_is_squashed, wrong_way_round),
        (swallow, who_bends, wrong_way_round), (overhang, who_is_squashed, fresh_coat),
        (hand_me_down, elbow_room, blind_spot), (false_friend, cornered, flicker),
    ]),
}  # fmt: skip
