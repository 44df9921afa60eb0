@echo off
rem Starts Dotwords from a double click, or from Enter in File Explorer.
setlocal
title Dotwords
if not exist "%~dp0play.py" goto not_extracted

rem Each is tried, since "python" may be an old one, or only a link to the Microsoft Store.
set "PYTHON="
call :try py -3
call :try python
call :try python3
for /l %%V in (11,1,20) do call :try "%LOCALAPPDATA%\Programs\Python\Python3%%V\python.exe"
if not defined PYTHON goto no_python
%PYTHON% "%~dp0play.py" %*
exit /b %ERRORLEVEL%

:try
if defined PYTHON exit /b
call %* -c "import sys; sys.exit(max(0, 11 - sys.version_info[1]))" <nul >nul 2>nul
if "%ERRORLEVEL%"=="0" set PYTHON=%*
exit /b

:not_extracted
echo Dotwords is still inside its ZIP file. Choose Extract All, then open Dotwords in the new folder.
goto wait

:no_python
echo Dotwords needs Python 3.11 or later. Install it from python.org or the Microsoft Store, which needs no administrator, then open Dotwords again.

:wait
rem Not pause, which would close the window at the first key pressed to review it.
echo Press Enter to close.
set /p "ANSWER="
exit /b 1
