"""Parcels, which carry homework, hand-ins, exports and backups between devices."""
