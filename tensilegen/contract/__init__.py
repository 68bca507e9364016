"""What a kernel and its host agree on, as typed values. Every other layer reads these tables."""
