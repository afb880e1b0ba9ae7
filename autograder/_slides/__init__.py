"""Making lecture decks from the slide metadata of notebooks.

metadata.py reads the metadata, and cells.py renders one cell, with the help of markup.py.
slides.py turns a notebook into slides, and decks.py groups the slides and writes the pages.
"""
