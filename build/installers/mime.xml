<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="@{MIME_TYPE}">
    <comment>@{TITLE} game</comment>
    <comment xml:lang="es">Partida de @{TITLE}</comment>
    <sub-class-of type="application/json"/>
    <icon name="@{APP_ID}"/>
    <glob pattern="*.rook"/>
  </mime-type>
</mime-info>
