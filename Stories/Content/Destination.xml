<stories title="Content/Destination" layout="width">
  <doc>Places to go, on tiles with a gradient.</doc>

  <component name="DestinationTile">
    <arg name="name"/>
    <LMLinearGradientView colors="{color.fill.accent}, {color.fill.success}" startX="0" endX="1"
                          layer.cornerRadius="{radius.card}" layoutMargins="{space.s}">
      <UILabel text="$name" font="{type.strong}" textColor="{color.text.main}" textAlignment="center" numberOfLines="2"
               adjustsFontSizeToFitWidth="true" minimumScaleFactor="0.4"/>
    </LMLinearGradientView>
  </component>

  <story name="Grid">
    <LMCollectionView height="202" collectionViewLayout.itemWidth="170" collectionViewLayout.itemHeight="80"
                      collectionViewLayout.sectionInset="{space.m}">
      <DestinationTile name="@northQuay"/>
      <DestinationTile name="@sealIsland"/>
      <DestinationTile name="@sunDeck"/>
    </LMCollectionView>
  </story>
</stories>
