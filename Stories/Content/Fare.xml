<stories title="Content/Fare" layout="width">
  <doc>What a booking costs. Each line is one component, and the sums are bindings.</doc>

  <component name="FareLine">
    <arg name="title"/>
    <arg name="amount" type="number"/>
    <arg name="font" value="{type.text}"/>
    <LMRowView alignToBaseline="true">
      <UILabel text="$title" font="$font" textColor="{color.text.main}" weight="1" numberOfLines="0"/>
      <UILabel text="$amount::number;numberStyle=currency;currencyCode=EUR" font="$font" textColor="{color.text.main}"/>
    </LMRowView>
  </component>

  <story name="Family">
    <arg name="adults" type="number" value="2" min="1" max="9"/>
    <arg name="children" type="number" value="3" min="0" max="9"/>
    <LMColumnView layoutMargins="{space.l}" spacing="{space.m}" layer.cornerRadius="{radius.card}"
                  backgroundColor="{color.fill.card}">
      <FareLine title="@adults" amount="$adults * 14.5"/>
      <FareLine title="@children" amount="$children * 7.25"/>
      <LMSpacer height="0.5" backgroundColor="{color.line}"/>
      <FareLine title="@total" amount="$adults * 14.5 + children * 7.25" font="{type.strong}"/>
    </LMColumnView>
  </story>
</stories>
