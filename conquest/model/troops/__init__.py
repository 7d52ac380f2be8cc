"""Regiments: their profiles, special rules, characters and stands."""
