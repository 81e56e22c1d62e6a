<stories title="Flows/Greeting" tags="stable" layout="width" owner="Greeter">
  <doc>A form in markup with an owner in Swift. Press Enter to use it, or S to play it.</doc>
  <arg name="name" value=""/>

  <story name="Form">
    <LMColumnView layoutMargins="{space.l}" spacing="{space.m}" tintColor="{color.accent}">
      <UILabel id="greeting" text="@whoIsThere" font="{type.heading}" numberOfLines="0" textAlignment="center"/>
      <UITextField id="name" text="$name" placeholder="@yourName" font="{type.text}" borderStyle="roundedRect"
                   minimumHeight="44" onEditingDidEndOnExit="greet"/>
      <UIButton id="greet" configuration="filled" configuration.buttonSize="large" title="@sayHello"
                configuration.baseForegroundColor="{color.text.onAccent}" onPrimaryActionTriggered="greet"/>
    </LMColumnView>
    <play>
      <type id="name" text="Sailor"/>
      <tap id="greet"/>
      <expect action="greet"/>
      <expect id="greeting" text="Sailor"/>
    </play>
  </story>
</stories>
