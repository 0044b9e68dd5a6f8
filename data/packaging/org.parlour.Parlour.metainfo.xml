<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.parlour.Parlour</id>
  <name>Parlour</name>
  <summary>Party games on one laptop</summary>
  <summary xml:lang="it">Giochi per una festa, su un solo portatile</summary>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT AND OFL-1.1</project_license>
  <developer_name>The Parlour authors</developer_name>
  <description>
    <p>Open the laptop, pick a game and press Space. Parlour has four games for one to twelve people, and needs no account and no internet.</p>
    <ul>
      <li>ONE: cat and mouse on a ring</li>
      <li>Xob: a treasure hunt over a cube</li>
      <li>Quadropus: a duel of hand signs, with four hands a side</li>
      <li>Soqquadro: a scavenger hunt through the house</li>
    </ul>
  </description>
  <launchable type="desktop-id">org.parlour.Parlour.desktop</launchable>
  <provides>
    <binary>parlour</binary>
    <binary>parlour-cli</binary>
  </provides>
  <content_rating type="oars-1.1"/>
  <releases>
    <release version="0.1.0" date="2026-12-25"/>
  </releases>
</component>
