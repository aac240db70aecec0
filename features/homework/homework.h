/* Homework, and what a group's leaders learn from it. Later features read the SQL view `homework`. */
#pragma once
