<?properties {"count": {"font": "{type.label}", "numberOfLines": 0}}?>
<stories title="Status/Seats" tags="stable">
  <doc>A count in words. Arabic has six plural forms; press L to see them.</doc>

  <story name="Count">
    <arg name="seats" type="number" value="12" min="0" max="200"/>
    <UILabel class="count" text="@seatsLeft($seats)" textColor="{color.text.success}"/>
  </story>

  <story name="Every form">
    <LMColumnView>
      <UILabel class="count" text="@seatsLeft(0)" textColor="{color.text.danger}"/>
      <UILabel class="count" text="@seatsLeft(1)" textColor="{color.text.warning}"/>
      <UILabel class="count" text="@seatsLeft(2)" textColor="{color.text.warning}"/>
      <UILabel class="count" text="@seatsLeft(5)" textColor="{color.text.success}"/>
      <UILabel class="count" text="@seatsLeft(40)" textColor="{color.text.success}"/>
      <UILabel class="count" text="@seatsLeft(100)" textColor="{color.text.success}"/>
    </LMColumnView>
  </story>
</stories>
