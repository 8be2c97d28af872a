"""Applications for reported figures. Whoever changes rlbdd must not open or run these by hand."""
