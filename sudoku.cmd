@echo off
rem Runs the program from its sources, building it first when it is missing or stale.
setlocal
set "SUDOKU_ROOT=%~dp0"
set "BUILT=%~dp0target\launcher"
set "SUDOKU_LIB=%BUILT%\lib"
if not exist "%BUILT%\stamp" goto build
powershell -NoProfile -NonInteractive -Command "Set-Location -LiteralPath $env:SUDOKU_ROOT; $stamp = (Get-Item target\launcher\stamp).LastWriteTime; $files = @(Get-Item pom.xml, *\pom.xml) + @(Get-Item *\src\main | Get-ChildItem -Recurse); exit [int][bool]($files | Where-Object LastWriteTime -gt $stamp)" <nul
if not errorlevel 1 goto run

:build
where /q mvn || (echo sudoku: the first run needs Maven and a JDK, 17 or later. 1>&2 & exit /b 2)
echo Building sudoku... 1>&2
if not exist "%BUILT%" mkdir "%BUILT%"
rem Stamped before the build, so that a file saved during it is not missed.
echo started>"%BUILT%\started"
pushd "%SUDOKU_ROOT%"
call mvn -B -q -Dquick package <nul 1>&2
set "STATUS=%ERRORLEVEL%"
popd
if not "%STATUS%"=="0" (echo sudoku: the build failed. 1>&2 & exit /b 2)
if exist "%SUDOKU_LIB%" rmdir /s /q "%SUDOKU_LIB%"
xcopy /i /q /y "%SUDOKU_ROOT%adapters-cli\target\lib" "%SUDOKU_LIB%" <nul >nul || exit /b 2
move /y "%BUILT%\started" "%BUILT%\stamp" >nul

:run
rem Without call, which would expand the arguments a second time. Control does not come back.
"%SUDOKU_ROOT%adapters-cli\src\dist\bin\sudoku.cmd" %*
