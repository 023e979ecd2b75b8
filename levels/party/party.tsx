<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="party" tilewidth="64" tileheight="64" tilecount="27" columns="7">
 <image source="party.png" width="448" height="256" />
 <tile id="0" type="wall" />
 <tile id="1" type="wand-1" />
 <tile id="2" type="wand-2" />
 <tile id="3" type="wand-3" />
 <tile id="4" type="wand-4" />
 <tile id="5" type="door-heart" />
 <tile id="6" type="door-moon" />
 <tile id="7" type="door-leaf" />
 <tile id="8" type="door-sun" />
 <tile id="9" type="door-shared" />
 <tile id="10" type="ring-heart" />
 <tile id="11" type="ring-moon" />
 <tile id="12" type="ring-leaf" />
 <tile id="13" type="ring-sun" />
 <tile id="14" type="bounce-left" />
 <tile id="15" type="bounce-right" />
 <tile id="16" type="teleport-up" />
 <tile id="17" type="teleport-left" />
 <tile id="18" type="teleport-right" />
 <tile id="19" type="comb" />
 <tile id="20" type="lever-a" />
 <tile id="21" type="gate-a" />
 <tile id="22" type="lever-b" />
 <tile id="23" type="gate-b" />
 <tile id="24" type="cloud" />
 <tile id="25" type="lantern" />
 <tile id="26" type="bell" />
</tileset>
