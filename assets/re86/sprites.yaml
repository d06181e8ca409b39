# Walls, known by their width. '#' is solid.
large wall: |
  ########
  ###..###
  ##....##
  #......#
  #......#
  ##....##
  ###..###
  ########
small wall: |
  #####
  ##.##
  #...#
  ##.##
  #####
