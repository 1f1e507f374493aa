"""Pictures and pages for the table: PNG, virtual-table maps, the set-up sheet and the table kits."""
