@echo off
rem Double-click this to open statcards in your browser.
title statcards
pushd "%~dp0"
set "NEW_ENOUGH=import sys; sys.exit(sys.version_info < (3, 11))"
set "PYTHON=py -3"
%PYTHON% -c "%NEW_ENOUGH%" >nul 2>&1
if %errorlevel%==0 goto start
set "PYTHON=python"
%PYTHON% -c "%NEW_ENOUGH%" >nul 2>&1
if %errorlevel%==0 goto start
echo statcards needs Python 3.11 or newer, and this computer has none.
echo Get it free from https://www.python.org/downloads/ and then double-click this file again.
pause
exit /b 1

:start
if not exist run.py (
    echo The rest of statcards is missing. If this is a zip file, choose Extract All first.
    pause
    exit /b 1
)
%PYTHON% run.py web %*
if errorlevel 1 (
    echo statcards stopped, for the reason above.
    pause
    exit /b 1
)
