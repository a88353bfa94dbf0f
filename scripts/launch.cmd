@echo off
rem Finds Java and the jar for bin\*.cmd. They start Java themselves, because call would expand their arguments again.
for %%j in (java.exe) do set "SEEDKIT_JAVA=%%~$PATH:j"
if defined JAVA_HOME set "SEEDKIT_JAVA=%JAVA_HOME%\bin\java.exe"
if not defined SEEDKIT_JAVA goto no_java
if not exist "%SEEDKIT_JAVA%" goto no_java
set "SEEDKIT_MAJOR=0"
for /f "usebackq tokens=2 delims=.+- " %%v in (`"%SEEDKIT_JAVA%" --full-version`) do set "SEEDKIT_MAJOR=%%v"
if %SEEDKIT_MAJOR% lss 25 goto no_java
set "SEEDKIT_OPTIONS=-XX:+UseSerialGC -XX:-UsePerfData -Xlog:disable --enable-native-access=ALL-UNNAMED %SEEDKIT_JAVA_OPTIONS%"
set "SEEDKIT_JAR=%~dp0..\lib\seedkit.jar"
if not exist "%~dp0..\pom.xml" exit /b 0

rem A checkout is built once. After an edit or a pull, run "mvn -Dmaven.test.skip=true package" again.
set "SEEDKIT_JAR=%~dp0..\package-release\target\seedkit.jar"
if exist "%SEEDKIT_JAR%" exit /b 0
echo building Seedkit 1>&2
pushd "%~dp0.."
call mvn -B -q -Dmaven.test.skip=true package 1>&2
popd
if exist "%SEEDKIT_JAR%" exit /b 0
echo Building Seedkit needs Maven 3.10 and JDK 25, or later. 1>&2
exit /b 3

:no_java
echo Seedkit needs Java 25 or later. Install it, or set JAVA_HOME. 1>&2
exit /b 3
