"""`python -m searoom.cli`, for where the `searoom` command is not on the path."""

from searoom.cli import main

main()
