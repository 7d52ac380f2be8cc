"""Turning a table and a picture into pixels, paper or data for a browser."""
