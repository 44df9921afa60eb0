"""Students: each is an id and a set of facts."""
