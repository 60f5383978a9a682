"""From text to sentences: lines, one lexer and one grammar. Nothing here guesses."""
