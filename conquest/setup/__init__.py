"""Preparing a table: checking, generating, mirroring, balancing and agreeing it."""
