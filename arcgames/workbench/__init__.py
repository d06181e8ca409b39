"""Tools for level designers: solving, checking, generating and editing."""
