"""Pictures of what each detector saw, for --debug."""
