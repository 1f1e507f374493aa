"""The panel toolkit: panels, boards, controls and handles. It knows no game and no host."""
