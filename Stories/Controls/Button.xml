<stories title="Controls/Button" tags="stable">
  <doc>One filled button carries the main action of a screen. Every other action is tinted, grey or plain.</doc>
  <arg name="title" value="@book"/>

  <story name="Filled">
    <UIButton id="book" configuration="filled" title="$title" tintColor="systemIndigo"
              onPrimaryActionTriggered="book"/>
  </story>

  <story name="Emphasis">
    <LMColumnView spacing="16">
      <UIButton configuration="filled" title="$title" tintColor="systemIndigo"/>
      <UIButton configuration="tinted" title="@save" tintColor="systemIndigo"/>
      <UIButton configuration="gray" title="@share" tintColor="systemIndigo"/>
      <UIButton configuration="plain" title="@notNow" tintColor="systemIndigo"/>
    </LMColumnView>
  </story>

  <story name="With a symbol">
    <LMRowView spacing="12" tintColor="systemIndigo">
      <UIButton configuration="tinted" systemImage="heart" title="@save"/>
      <UIButton configuration="filled" systemImage="arrow.forward" configuration.imagePlacement="trailing"
                title="$title"/>
    </LMRowView>
  </story>

  <story name="Busy and disabled">
    <LMRowView spacing="12" tintColor="systemIndigo">
      <UIButton configuration="filled" configuration.showsActivityIndicator="true" title="@booking"/>
      <UIButton configuration="filled" title="$title" enabled="false"/>
    </LMRowView>
  </story>
</stories>
