<?properties {
  "button": {"tintColor": "{color.accent}", "minimumHeight": 44},
  "filled": {"configuration": "filled", "configuration.baseForegroundColor": "{color.text.onAccent}"}
}?>
<stories title="Controls/Button" tags="stable">
  <doc>One filled button carries the main action of a screen. Every other action is tinted, grey or plain.</doc>
  <arg name="title" value="@book"/>

  <story name="Filled">
    <UIButton id="book" class="button, filled" title="$title" onPrimaryActionTriggered="book"/>
  </story>

  <story name="Emphasis">
    <LMColumnView>
      <UIButton class="button, filled" title="$title"/>
      <UIButton class="button" configuration="tinted" title="@save"/>
      <UIButton class="button" configuration="gray" title="@share"/>
      <UIButton class="button" configuration="plain" title="@notNow"/>
    </LMColumnView>
  </story>

  <story name="With a symbol">
    <UIButton class="button, filled" systemImage="arrow.forward" configuration.imagePlacement="trailing" title="$title"/>
  </story>

  <story name="Busy and disabled">
    <LMColumnView>
      <UIButton class="button, filled" configuration.showsActivityIndicator="true" title="@booking"/>
      <UIButton class="button, filled" title="$title" enabled="false"/>
    </LMColumnView>
  </story>
</stories>
