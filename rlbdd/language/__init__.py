"""Text apart from any page: words, figures, and how alike two phrases are."""
