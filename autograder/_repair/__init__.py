"""Turning whatever a student handed in into a notebook that can be graded. No file is changed.

To add a repair, open the file for that kind of damage:

    The file has the wrong name or folder, or there are several    find.py
    The file has a bad encoding, broken JSON or an old format      reading.py
    The notebook has no answers in it                              blank.py
    A cell has lost its nbgrader metadata                          matching.py
    A cell was copied                                              copied_cells.py
    A cell's type, metadata or locked text was changed             edited_cells.py
    A test or another locked cell was moved                        moved_cells.py
    A cell was deleted                                             missing_cells.py
    An answer is outside its cell, or split over several           misplaced_answers.py
    An answer cannot run because of a bad paste or merge           pasted_code.py

A repair of cells changes a `Draft` (draft.py), and rebuild.py calls those repairs in order.
static_analysis.py answers their questions about a cell's code.

Write notes in the present tense, because `autograder check` also shows them as warnings. Notes and
flags are stored in receipts, and a reworded flag is raised again when the work is regraded.
"""
