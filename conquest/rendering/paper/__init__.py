"""Painting a PDF."""
