"""The data folder and its two files, records.dat and settings.ini."""
