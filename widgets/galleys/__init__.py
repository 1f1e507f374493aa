"""The galley game on the page: steering, odds, the fleet builder and the rulebook's figures."""
