<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>@{APP_ID}</id>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT AND OFL-1.1</project_license>
  <name>@{TITLE}</name>
  <summary>Play Kentucky Discard with a computer partner</summary>
  <summary xml:lang="es">Juega al Kentucky Discard con un compañero virtual</summary>
  <developer_name>@{AUTHORS}</developer_name>
  <description>
    <p>Bid, name trump and take tricks with a computer partner against two computer opponents, who never see your cards. Play by the standard rules or by your family's own, with no internet connection.</p>
    <p xml:lang="es">Puja, elige el triunfo y gana bazas con un compañero virtual contra dos rivales que nunca ven tus cartas. Juega con las reglas habituales o con las de tu familia, sin conexión a internet.</p>
    <p>@{TRADEMARK}</p>
    <p xml:lang="es">ROOK es una marca registrada de Hasbro, Inc. Este juego no está afiliado a Hasbro ni cuenta con su respaldo.</p>
  </description>
  <launchable type="desktop-id">@{APP_ID}.desktop</launchable>
  <provides>
    <binary>rook</binary>
    <mediatype>@{MIME_TYPE}</mediatype>
  </provides>
  <supports>
    <control>pointing</control>
    <control>keyboard</control>
  </supports>
  <content_rating type="oars-1.1"/>
  <releases>
    <release version="@{VERSION}" date="@{DATE}"/>
  </releases>
</component>
