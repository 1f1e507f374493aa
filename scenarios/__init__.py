"""The shipped boards, rulebook figures and lessons, as YAML."""
