"""Several plays of one pack on one timeline. Nothing here draws."""
