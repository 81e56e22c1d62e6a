<?properties {
  "stack": {"spacing": 8, "alignment": "center"},
  "stop": {"font": "{type.label}", "textAlignment": "center", "textColor": "{color.accent}", "numberOfLines": 0,
           "backgroundColor": "{color.fill.accent}", "layer.cornerRadius": 8, "minimumHeight": 44, "minimumWidth": 44}
}?>
<stories title="BoxView/Stack view" tags="stable" layout="width">
  <doc>UIStackView goes through the same solver as BoxView.</doc>

  <story name="Distribution">
    <arg name="distribution" options="fillEqually, fill, fillProportionally, equalSpacing, equalCentering"/>
    <UIStackView class="stack" distribution="$distribution">
      <UILabel class="stop" text="09:40"/>
      <UILabel class="stop" text="→"/>
      <UILabel class="stop" text="10:25"/>
    </UIStackView>
  </story>
</stories>
