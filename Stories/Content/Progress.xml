<stories title="Content/Progress" tags="stable" layout="width">
  <doc>Progress runs in the reading direction, so it flips in Arabic and Hebrew.</doc>

  <story name="Crossing">
    <arg name="progress" type="number" value="0.4" min="0" max="1"/>
    <LMColumnView layoutMargins="{space.l}">
      <LMRowView>
        <UILabel text="@northQuay" font="{type.note}" numberOfLines="0"/>
        <LMSpacer/>
        <UILabel text="@sealIsland" font="{type.note}" numberOfLines="0"/>
      </LMRowView>
      <UIProgressView progress="$progress" tintColor="{color.accent}"/>
    </LMColumnView>
  </story>

  <story name="Waiting" layout="natural">
    <LMRowView verticalAlignment="center">
      <UIActivityIndicatorView/>
      <UILabel text="@searching" font="{type.text}" textColor="{color.text.note}" numberOfLines="0"/>
    </LMRowView>
  </story>

  <story name="Pages" layout="natural">
    <UIPageControl numberOfPages="5" currentPage="1" currentPageIndicatorTintColor="{color.accent}"/>
  </story>
</stories>
