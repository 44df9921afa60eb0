@echo off
rem Starts Dotwords from a double click, or from Enter in File Explorer.
title Dotwords
setlocal
set "PYTHON=py -3"
%PYTHON% -c "" >nul 2>&1 || set "PYTHON=python"
%PYTHON% -c "" >nul 2>&1 || goto no_python
%PYTHON% "%~dp0play.py" %*
set "RESULT=%ERRORLEVEL%"
rem The window would close before the reason could be read.
if not "%RESULT%"=="0" if "%~1"=="" pause
exit /b %RESULT%

:no_python
echo Dotwords needs Python 3.11 or later. Install it from the Microsoft Store or python.org, for yourself only, then open this again.
pause
exit /b 1
