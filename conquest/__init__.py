"""Conquest Sandbox: rulings on terrain, sight and garrisons."""
