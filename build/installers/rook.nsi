; The Windows setup. It installs for one user, and never touches the folder of games and settings.
Target @{TARGET}
SetCompressor /SOLID lzma
ManifestDPIAware true
RequestExecutionLevel user
Name "@{TITLE}"
OutFile "@{SETUP}"
InstallDir "$LOCALAPPDATA\Programs\Rook"
BrandingText "@{TITLE} @{VERSION}"

!define APPS_KEY "Software\Microsoft\Windows\CurrentVersion\Uninstall\@{PACKAGE}"
!define RECORD "Rook.Record"

!include MUI2.nsh
!define MUI_ICON rook.ico
!define MUI_UNICON rook.ico
!define MUI_WELCOMEFINISHPAGE_BITMAP panel.bmp
!define MUI_WELCOMEFINISHPAGE_BITMAP_STRETCH AspectFitHeight
!define MUI_WELCOMEPAGE_TITLE "$(Welcome)"
!define MUI_WELCOMEPAGE_TEXT "$(About)"
!define MUI_FINISHPAGE_TITLE "$(Ready)"
!define MUI_FINISHPAGE_TEXT "$(Where)"
!define MUI_FINISHPAGE_RUN "$INSTDIR\Rook.exe"
!define MUI_FINISHPAGE_RUN_TEXT "$(Play)"
!define MUI_FINISHPAGE_NOREBOOTSUPPORT
!define MUI_UNCONFIRMPAGE_TEXT_TOP "$(Kept)"
!insertmacro MUI_PAGE_WELCOME
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES

; Windows picks the language: Spanish of any country, or else the first.
!insertmacro MUI_LANGUAGE English
!insertmacro MUI_LANGUAGE SpanishInternational

LangString Welcome ${LANG_ENGLISH} "Welcome to @{TITLE}"
LangString About ${LANG_ENGLISH} "Play Kentucky Discard with a computer partner against two opponents. It needs no internet connection.$\n$\nIf you have played before, your games, settings and progress are kept.$\n$\nClick Install to begin.$\n$\n$\n@{TRADEMARK}"
LangString Ready ${LANG_ENGLISH} "@{TITLE} is ready"
LangString Where ${LANG_ENGLISH} "You will find @{TITLE} on your desktop and in the Start menu."
LangString Play ${LANG_ENGLISH} "Play @{TITLE} now"
LangString Kept ${LANG_ENGLISH} "@{TITLE} will be removed from this computer. Your games, settings and progress are kept."
LangString Open ${LANG_ENGLISH} "@{TITLE} is open. Close it, then click Retry. Your game is already saved."
LangString Record ${LANG_ENGLISH} "@{TITLE} game"

LangString Welcome ${LANG_SPANISHINTERNATIONAL} "Te damos la bienvenida a @{TITLE}"
LangString About ${LANG_SPANISHINTERNATIONAL} "Juega al Kentucky Discard con un compañero virtual contra dos rivales. No necesita conexión a internet.$\n$\nSi ya has jugado antes, se conservan tus partidas, tus ajustes y tu progreso.$\n$\nHaz clic en Instalar para empezar.$\n$\n$\nROOK es una marca registrada de Hasbro, Inc. Este juego no está afiliado a Hasbro ni cuenta con su respaldo."
LangString Ready ${LANG_SPANISHINTERNATIONAL} "@{TITLE} está listo"
LangString Where ${LANG_SPANISHINTERNATIONAL} "Encontrarás @{TITLE} en el escritorio y en el menú Inicio."
LangString Play ${LANG_SPANISHINTERNATIONAL} "Jugar a @{TITLE} ahora"
LangString Kept ${LANG_SPANISHINTERNATIONAL} "@{TITLE} se quitará de este equipo. Se conservan tus partidas, tus ajustes y tu progreso."
LangString Open ${LANG_SPANISHINTERNATIONAL} "@{TITLE} está abierto. Ciérralo y haz clic en Reintentar. Tu partida ya está guardada."
LangString Record ${LANG_SPANISHINTERNATIONAL} "Partida de @{TITLE}"

VIProductVersion "@{VERSION}.0"
VIAddVersionKey /LANG=0 ProductName "@{TITLE}"
VIAddVersionKey /LANG=0 ProductVersion "@{VERSION}"
VIAddVersionKey /LANG=0 FileVersion "@{VERSION}"
VIAddVersionKey /LANG=0 FileDescription "@{TITLE} Setup"
VIAddVersionKey /LANG=0 CompanyName "@{AUTHORS}"
VIAddVersionKey /LANG=0 LegalCopyright "@{COPYRIGHT}"

; A running program cannot be opened for writing. Replacing its files would leave half of each version.
!macro WaitUntilClosed PROGRAM
  ${DoWhile} ${FileExists} "$INSTDIR\${PROGRAM}"
    ClearErrors
    FileOpen $0 "$INSTDIR\${PROGRAM}" a
    ${IfNot} ${Errors}
      FileClose $0
      ${Break}
    ${EndIf}
    ${If} ${Cmd} `MessageBox MB_RETRYCANCEL|MB_ICONINFORMATION "$(Open)" /SD IDCANCEL IDCANCEL`
      SetErrorLevel 2
      Quit
    ${EndIf}
  ${Loop}
!macroend

!macro RemoveProgram
  !insertmacro WaitUntilClosed Rook.exe
  !insertmacro WaitUntilClosed rook-console.exe
  RMDir /r "$INSTDIR\_internal"
  Delete "$INSTDIR\Rook.exe"
  Delete "$INSTDIR\rook-console.exe"
!macroend

!macro Register HIVE
  WriteRegStr ${HIVE} "Software\Classes\.rook" "" "${RECORD}"
  WriteRegStr ${HIVE} "Software\Classes\${RECORD}" "" "$(Record)"
  WriteRegStr ${HIVE} "Software\Classes\${RECORD}\DefaultIcon" "" "$INSTDIR\Rook.exe,0"
  WriteRegStr ${HIVE} "Software\Classes\${RECORD}\shell\open\command" "" '"$INSTDIR\Rook.exe" "%1"'
!macroend

!macro Unregister HIVE
  ReadRegStr $0 ${HIVE} "Software\Classes\.rook" ""
  ${If} $0 == "${RECORD}"
    DeleteRegKey ${HIVE} "Software\Classes\.rook"
  ${EndIf}
  DeleteRegKey ${HIVE} "Software\Classes\${RECORD}"
!macroend

!macro ChangeFileType CHANGE
  !insertmacro ${CHANGE} HKCU
  ${If} ${FileExists} "$SYSDIR\wineboot.exe" ; Wine ignores a user's own file types
    !insertmacro ${CHANGE} HKLM
  ${EndIf}
  System::Call "shell32::SHChangeNotify(i 0x08000000, i 0, p 0, p 0)"
!macroend

Section
  !insertmacro RemoveProgram
  SetOutPath "$INSTDIR"
  File /r "@{FILES}"
  WriteUninstaller "$INSTDIR\Uninstall.exe"
  CreateShortcut "$SMPROGRAMS\@{TITLE}.lnk" "$INSTDIR\Rook.exe"
  CreateShortcut "$DESKTOP\@{TITLE}.lnk" "$INSTDIR\Rook.exe"

  !insertmacro ChangeFileType Register

  WriteRegStr HKCU "${APPS_KEY}" DisplayName "@{TITLE}"
  WriteRegStr HKCU "${APPS_KEY}" DisplayVersion "@{VERSION}"
  WriteRegStr HKCU "${APPS_KEY}" DisplayIcon "$INSTDIR\Rook.exe"
  WriteRegStr HKCU "${APPS_KEY}" Publisher "@{AUTHORS}"
  WriteRegStr HKCU "${APPS_KEY}" InstallLocation "$INSTDIR"
  WriteRegStr HKCU "${APPS_KEY}" UninstallString '"$INSTDIR\Uninstall.exe"'
  WriteRegStr HKCU "${APPS_KEY}" QuietUninstallString '"$INSTDIR\Uninstall.exe" /S'
  WriteRegDWORD HKCU "${APPS_KEY}" EstimatedSize @{SIZE}
  WriteRegDWORD HKCU "${APPS_KEY}" NoModify 1
  WriteRegDWORD HKCU "${APPS_KEY}" NoRepair 1
SectionEnd

Section Uninstall
  !insertmacro RemoveProgram
  Delete "$INSTDIR\Uninstall.exe"
  RMDir "$INSTDIR"
  Delete "$SMPROGRAMS\@{TITLE}.lnk"
  Delete "$DESKTOP\@{TITLE}.lnk"

  !insertmacro ChangeFileType Unregister
  DeleteRegKey HKCU "${APPS_KEY}"
SectionEnd
