/** The mark that one version of the course puts on its bots. */
public @interface GeierInfo {
    String name() default "";
}
