"""The two files of the data folder, records.dat and settings.ini."""
