<stories title="Controls/Amount" tags="stable" layout="width">
  <doc>A stepper for a small count, a slider for a value that need not be exact.</doc>

  <story name="Stepper">
    <arg name="adults" type="number" value="2" min="1" max="9"/>
    <LMRowView layoutMargins="{space.l}" spacing="16" verticalAlignment="center">
      <UILabel text="@adults" font="{type.text}" numberOfLines="0" weight="1"/>
      <UILabel text="$adults" font="{type.strong}"/>
      <UIStepper id="adults" value="$adults" minimumValue="1" maximumValue="9" accessibilityLabel="@adults"/>
    </LMRowView>
  </story>

  <story name="Slider">
    <arg name="brightness" type="number" value="0.65" min="0" max="1"/>
    <LMRowView layoutMargins="{space.l}" spacing="12" verticalAlignment="center" tintColor="{color.accent}">
      <UIImageView systemImage="moon"/>
      <UISlider id="brightness" value="$brightness" weight="1" accessibilityLabel="@brightness"/>
      <UIImageView systemImage="sun.max"/>
    </LMRowView>
  </story>
</stories>
