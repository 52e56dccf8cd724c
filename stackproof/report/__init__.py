"""The last results, as a page, as JUnit XML and as a job summary."""
