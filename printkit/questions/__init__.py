"""Rules, odds and a seed into questions that carry their answers and working."""
