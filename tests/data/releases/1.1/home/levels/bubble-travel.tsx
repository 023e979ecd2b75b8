<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="bubble-travel" tilewidth="64" tileheight="64" tilecount="16" columns="4">
 <image source="bubble-travel.png" width="256" height="256" />
 <tile id="0" type="wall" />
 <tile id="1" type="obstacle" />
 <tile id="2" type="entrance" />
 <tile id="3" type="exit" />
 <tile id="4" type="fan-up" />
 <tile id="5" type="fan-right" />
 <tile id="6" type="fan-down" />
 <tile id="7" type="fan-left" />
 <tile id="8" type="teleport-up" />
 <tile id="9" type="teleport-right" />
 <tile id="10" type="teleport-left" />
 <tile id="11" type="bounce" />
 <tile id="12" type="spikes" />
 <tile id="13" type="bubble" />
 <tile id="14" type="dew" />
 <tile id="15" type="gold" />
</tileset>
