"""Rules, odds, questions and draws into blocks."""
