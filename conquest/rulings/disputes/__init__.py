"""Ending a dispute: we supply the rule, and the real table supplies the geometry."""
