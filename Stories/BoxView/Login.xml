<?properties {
  "field": {"font": "{type.text}", "borderStyle": "roundedRect", "minimumHeight": 44},
  "icon": {"tintColor": "{color.text.note}", "box.centerY": 0, "horizontalContentHuggingPriority": 750}
}?>
<stories title="BoxView/Login form" tags="stable" layout="width">
  <doc>Boxes within a box share one constraint system, so a rule can line up views in different rows.</doc>

  <story name="Markup">
    <arg name="failed" type="bool" value="false"/>
    <BoxView id="form" insets="{space.l}" spacing="{space.s}" backgroundColor="{color.fill.page}" tintColor="{color.accent}">
      <UILabel text="@signIn" font="{type.heading}" numberOfLines="0" box.centerX="0" box.bottom="8"/>
      <BoxView axis="horizontal" spacing="{space.m}">
        <UIImageView class="icon" systemImage="envelope"/>
        <UITextField id="email" class="field" placeholder="@email"/>
      </BoxView>
      <UILabel id="problem" text="@emailInvalid" font="{type.note}" textColor="{color.text.danger}" numberOfLines="0"
               box.left="32" box.useIf="$failed"/>
      <BoxView axis="horizontal" spacing="{space.m}">
        <UIImageView class="icon" systemImage="lock"/>
        <UITextField id="password" class="field" placeholder="@password" secureTextEntry="true"/>
      </BoxView>
      <UIButton configuration="plain" title="@forgotPassword" minimumHeight="44" box.left=">=0"/>
      <UIButton configuration="filled" configuration.buttonSize="large" title="@signIn"
                configuration.baseForegroundColor="{color.text.onAccent}" box.centerX="0" box.relativeWidth=">=0.7"/>
      <constraint first="password.leading" second="email.leading"/>
    </BoxView>
  </story>
</stories>
