"""Scenes made ready to see: the chart, marks, frames, the viewport and SVG."""
